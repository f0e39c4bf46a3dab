import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { forbidden, notSignedIn } from '../http/api-error';
import { RateLimits } from '../http/rate-limits';
import { Authenticator } from './actor';
import { ROUTE_RULE, type RouteRule } from './allow';
import type { ApiRequest } from './request-context';

/** Authenticates, counts and authorises each request. A route without a rule is denied. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
    private readonly rateLimits: RateLimits,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = this.reflector.get<RouteRule | undefined>(ROUTE_RULE, context.getHandler());
    if (rule === 'public') return true;

    const request = context.switchToHttp().getRequest<ApiRequest>();
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const actor = token && (await this.authenticator.actorOfToken(token));
    if (!actor) throw notSignedIn();

    await this.rateLimits.countRequest(actor.id);
    if (!rule?.(actor)) throw forbidden();
    request.actor = actor;
    return true;
  }
}
