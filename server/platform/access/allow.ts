import { applyDecorators, type CustomDecorator, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { ViewerRule } from '../../contract/people';

export const ROUTE_RULE = Symbol('route rule');
export type RouteRule = ViewerRule | 'public';

/** Says who may call a route at all. Rules about single records belong in its service. */
export const Allow = (rule: ViewerRule): MethodDecorator =>
  applyDecorators(SetMetadata(ROUTE_RULE, rule), ApiBearerAuth());

export const Public = (): MethodDecorator => SetMetadata(ROUTE_RULE, 'public');

export const NO_API_TOKENS = Symbol('no API tokens');

/** For routes that manage credentials, so that a leaked token cannot create more of them. */
export const NoApiTokens = (): CustomDecorator<symbol> => SetMetadata(NO_API_TOKENS, true);

export const DURING_MAINTENANCE = Symbol('during maintenance');
export const AlsoDuringMaintenance = (): MethodDecorator => SetMetadata(DURING_MAINTENANCE, true);
