import { join } from 'node:path';
import type { Resolution, Resolver } from '@slipway/launch';
import {
  describeCredential,
  openSharedLimits,
  type CredentialFacts,
  type SharedLimits,
} from '@slipway/recovery';
import type { Context } from '../context.js';

export const sharedLimitsOf = ({ home }: Context): SharedLimits =>
  openSharedLimits(join(home.state, 'limits.json'));

export async function readCredential(
  context: Context,
  resolution: Resolution,
  resolver: Resolver,
): Promise<CredentialFacts> {
  return describeCredential(resolution, resolver, await sharedLimitsOf(context).openDigest());
}
