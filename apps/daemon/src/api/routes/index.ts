import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';
import { daemonHandlers } from './daemon.js';
import { doctorHandlers } from './doctor.js';
import { environmentHandlers } from './environment.js';
import { scheduleHandlers } from './schedules.js';
import { sessionHandlers } from './sessions.js';
import { terminalHandlers } from './terminals.js';

export function createHandlers(services: Services): Handlers {
  return {
    daemon: daemonHandlers(services),
    sessions: sessionHandlers(services),
    schedules: scheduleHandlers(services),
    ...environmentHandlers(services),
    ...doctorHandlers(services),
    ...terminalHandlers(services),
  };
}
