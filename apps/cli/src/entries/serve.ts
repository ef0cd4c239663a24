// What ssh starts on a host. It only watches over the command, so it has a small bundle of its own.
import { locateHome } from '@slipway/home';
import { serveRequest } from '@slipway/remote/serve';
import { interruptSignal } from '../interrupt.js';
import { selfCommand, VERSION } from '../self.js';

serveRequest({
  self: selfCommand(),
  version: VERSION,
  socketFolder: locateHome(process.env).run,
  signal: interruptSignal(),
}).catch(() => {
  process.stderr.write(
    'slipway: error: `hosts serve` got no request. It is what --host runs on another machine.\n',
  );
  process.exitCode = 2;
});
