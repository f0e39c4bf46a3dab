import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { forbidden, notSignedIn, underMaintenance } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { languageAskedBy } from '../locale/in-locale';
import { type Actor, Authenticator } from './actor';
import { DURING_MAINTENANCE, NO_API_TOKENS, ROUTE_RULE, type RouteRule } from './allow';
import { ACCEPTS_FILE_COOKIE, fileTokenIn } from './file-cookie';
import { RateLimits } from './rate-limits';
import type { ApiRequest } from './request-context';
import { bearerTokenIn } from './tokens';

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
    const actor = await this.actorOf(
      request,
      this.reflector.get(ACCEPTS_FILE_COOKIE, context.getHandler()),
    );
    if (!actor) throw notSignedIn();

    await this.rateLimits.countRequest(actor.id);
    if (actor.isShutOut && !this.reflector.get(DURING_MAINTENANCE, context.getHandler()))
      throw underMaintenance();
    if (!rule?.(actor)) throw forbidden();
    if (actor.usesApiToken && this.refusesApiTokens(context))
      throw forbidden(REQUEST_MESSAGES.noApiTokens);
    const language = languageAskedBy(request) ?? actor.locale.language;
    request.actor = { ...actor, locale: { ...actor.locale, language } };
    return true;
  }

  private refusesApiTokens(context: ExecutionContext): boolean {
    const targets = [context.getHandler(), context.getClass()];
    return this.reflector.getAllAndOverride<boolean>(NO_API_TOKENS, targets);
  }

  private async actorOf(request: ApiRequest, acceptsCookie?: boolean): Promise<Actor | undefined> {
    const token = bearerTokenIn(request);
    if (token) return this.authenticator.actorOfToken(token);
    const fileToken = acceptsCookie && fileTokenIn(request);
    return fileToken ? this.authenticator.actorOfFileToken(fileToken) : undefined;
  }
}
