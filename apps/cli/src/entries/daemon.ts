// One file that holds all of the daemon, since an upgrade removes the files under a running one.
export { runDaemon } from '@slipway/daemon';
