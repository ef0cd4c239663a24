// The small bundle of `ls` and `send` loads this only if it finds an older daemon.
export { replaceOlderDaemon } from '@slipway/service';
