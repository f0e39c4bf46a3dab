import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Express } from 'express';
import { compareKeys } from '../../contract/text';
import { assertDefined } from '../utils/collections';

/** Parameters sort last, so `projects/workspace` is tried before `projects/:id`. */
const sortKeyOf = (path: string): string => path.replace(/:\w+/g, '\uffff');

/** Express takes the first route that matches, and Nest adds them in the order of its modules. */
@Injectable()
export class RouteOrder implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    const { stack } = this.host.httpAdapter.getInstance<Express>().router;
    const pathOf = ({ route }: (typeof stack)[number]): string => String(route?.path ?? '');
    const routes = stack.filter((layer) => /^\/v\d\//.test(pathOf(layer)));
    const places = routes.map((layer) => stack.indexOf(layer));
    routes
      .sort((a, b) => compareKeys(sortKeyOf(pathOf(a)), sortKeyOf(pathOf(b))))
      .forEach((layer, index) => (stack[assertDefined(places[index])] = layer));
  }
}
