import { openScheduler, type Scheduler } from '@slipway/scheduler';
import type { Context } from '../context.js';

export const schedulerOf = ({ home }: Context): Scheduler => openScheduler({ folder: home.state });
