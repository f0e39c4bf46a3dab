import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { type Express, Router } from 'express';
import { compareKeys } from '../../contract/text';
import { groupBy } from '../utils/collections';

/** Parameters sort last, so `projects/workspace` is tried before `projects/:id`. */
const sortKeyOf = (path: string): string => path.replace(/:\w+/g, '\uffff');

/** Such as `/v1/projects`. */
const prefixOf = (path: string): string => path.split('/', 3).join('/').toLowerCase();

/**
 * Express tries each route in turn, and Nest adds them in the order of its modules. This sorts them, and
 * gives each prefix a router of its own, so that a request is tried against a few and not against hundreds.
 */
@Injectable()
export class RouteOrder implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    const { router } = this.host.httpAdapter.getInstance<Express>();
    const pathOf = ({ route }: Router['stack'][number]): string => String(route?.path ?? '');
    const routes = router.stack
      .filter((layer) => /^\/v\d\//.test(pathOf(layer)))
      .sort((a, b) => compareKeys(sortKeyOf(pathOf(a)), sortKeyOf(pathOf(b))));
    const routers = new Map<string, Router>();
    for (const [prefix, stack] of groupBy(routes, (layer) => prefixOf(pathOf(layer))))
      routers.set(prefix, Object.assign(Router(), { stack }));

    router.stack = router.stack.filter((layer) => !routes.includes(layer));
    router.use((request, response, next) => {
      const own = routers.get(prefixOf(request.path));
      if (own) own(request, response, next);
      else next();
    });
  }
}
