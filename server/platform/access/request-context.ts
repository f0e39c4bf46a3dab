import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import { LIMITS } from '../../contract/limits';
import { invalid, notSignedIn } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { type Actor, apiTokenIdOf } from './actor';
import { type WriteTarget, writeTargetOf } from './write-target';

export interface ApiRequest extends Request {
  actor?: Actor;
}

export interface Idempotency {
  memberId: string;
  key: string;
  /** What was asked, to tell a retry from another request that reuses the key. */
  request: string;
}

export interface RequestContext {
  actor: Actor;
  idempotency?: Idempotency;
  /** Says in whose queue it waits. */
  target?: WriteTarget;
  hasHungUp?: () => boolean;
}

/** For a route that streams its body: the idempotency key then stands for this content too. */
export const withContent = (
  { idempotency, ...context }: RequestContext,
  digest: string,
): RequestContext => ({
  ...context,
  idempotency: idempotency && { ...idempotency, request: idempotency.request + digest },
});

function actorOf(request: ApiRequest): Actor {
  if (!request.actor) throw notSignedIn();
  return request.actor;
}

function idempotencyOf(request: ApiRequest): Idempotency | undefined {
  const key = request.method === 'POST' ? request.header('idempotency-key') : undefined;
  if (!key) return undefined;
  const max = LIMITS.idempotencyKey;
  if (key.length > max)
    throw invalid('Idempotency-Key', REQUEST_MESSAGES.idempotencyKeyTooLong({ max }));
  const actor = actorOf(request);
  return {
    memberId: actor.id,
    key,
    // An answer may hold a link, so a token must not be able to replay one that it did not get.
    request: JSON.stringify([request.path, request.body]) + (apiTokenIdOf(actor) ?? ''),
  };
}

/** Who is reading. */
export const CurrentActor = createParamDecorator((_: unknown, context: ExecutionContext) =>
  actorOf(context.switchToHttp().getRequest<ApiRequest>()),
);

/** What a write hands to its unit of work. */
export const Context = createParamDecorator(
  (_: unknown, context: ExecutionContext): RequestContext => {
    const request = context.switchToHttp().getRequest<ApiRequest>();
    const { socket } = request;
    return {
      actor: actorOf(request),
      idempotency: idempotencyOf(request),
      target: writeTargetOf(context),
      hasHungUp: () => socket.destroyed,
    };
  },
);
