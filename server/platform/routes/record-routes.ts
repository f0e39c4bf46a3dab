import { Body, Delete, Get, Inject, Param, Post, Put, Query, type Type } from '@nestjs/common';
import type { ViewerRule } from '../../contract/people';
import type { Actor } from '../access/actor';
import { Allow } from '../access/allow';
import { CurrentActor } from '../access/request-context';
import type { LongPage } from '../database/long-page';
import { Done, IdParam } from '../http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../http/responses';
import type { Transaction } from '../unit-of-work/unit-of-work';
import { type Write, Writes } from '../unit-of-work/writes.decorator';

/** A route has its controller's `allow` and `view`, unless it gives its own. */
interface Route {
  summary: string;
  allow?: ViewerRule;
  view?: Type;
}

interface RecordService<Create, Update> {
  create: (tx: Transaction, input: Create) => Promise<object>;
  update: (tx: Transaction, id: string, input: Update) => Promise<object>;
  remove: (tx: Transaction, id: string) => Promise<void>;
}

interface RecordReader<Filter> {
  list: (actor: Actor, filter: Filter) => Promise<LongPage<object>>;
  get: (actor: Actor, id: string) => Promise<object>;
}

interface Options {
  /** Below the controller's own. */
  path?: string;
  allow: ViewerRule;
  view: Type;
}

interface WriteOptions<Service, Create, Update> extends Options {
  service: Type<Service>;
  create: Route & { body: Type<Create> };
  update: Route & { body: Type<Update> };
  remove: Omit<Route, 'view'>;
}

interface ReadOptions<Reader, Filter> extends Options {
  reader: Type<Reader>;
  list: Route & { query: Type<Filter> };
  get: Route & { param?: Type<IdParam> };
}

/** The pipe and the API's docs find a DTO by its parameter's type, which a generic one lacks. */
const ParameterTypes = (...types: Type[]): MethodDecorator =>
  Reflect.metadata('design:paramtypes', types);

/** A controller's base, with `POST`, `PUT :id` and `DELETE :id`. */
export function WriteRoutes<Service extends RecordService<Create, Update>, Create, Update>(
  options: WriteOptions<Service, Create, Update>,
): Type<{ service: Service }> {
  const { path = '', allow, view, create, update, remove } = options;

  class Routes {
    @Inject(options.service) readonly service!: Service;

    @Post(path)
    @Allow(create.allow ?? allow)
    @Returns(create.view ?? view, create.summary)
    @ParameterTypes(Object, create.body)
    create(@Writes() write: Write, @Body() input: Create): Promise<One<object>> {
      return one(write((tx) => this.service.create(tx, input)));
    }

    @Put(`${path}/:id`)
    @Allow(update.allow ?? allow)
    @Returns(update.view ?? view, update.summary)
    @ParameterTypes(Object, IdParam, update.body)
    update(
      @Writes() write: Write,
      @Param() { id }: IdParam,
      @Body() input: Update,
    ): Promise<One<object>> {
      return one(write((tx) => this.service.update(tx, id, input)));
    }

    @Delete(`${path}/:id`)
    @Allow(remove.allow ?? allow)
    @Returns(Done, remove.summary)
    remove(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
      return done(write((tx) => this.service.remove(tx, id)));
    }
  }
  return Routes;
}

/** A controller's base, with `GET` and `GET :id`. */
export function ReadRoutes<Reader extends RecordReader<Filter>, Filter>(
  options: ReadOptions<Reader, Filter>,
  Base: Type<object> = Object,
): Type<{ reader: Reader }> {
  const { path = '', allow, view, list, get } = options;

  class Routes extends Base {
    @Inject(options.reader) readonly reader!: Reader;

    @Get(path)
    @Allow(list.allow ?? allow)
    @ReturnsList(list.view ?? view, list.summary)
    @ParameterTypes(Object, list.query)
    list(@CurrentActor() actor: Actor, @Query() filter: Filter): Promise<LongPage<object>> {
      return this.reader.list(actor, filter);
    }

    @Get(`${path}/:id`)
    @Allow(get.allow ?? allow)
    @Returns(get.view ?? view, get.summary)
    @ParameterTypes(Object, get.param ?? IdParam)
    get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<object>> {
      return one(this.reader.get(actor, id));
    }
  }
  return Routes;
}

/** A controller's base, with all five routes. */
export function RecordRoutes<
  Service extends RecordService<Create, Update>,
  Reader extends RecordReader<Filter>,
  Create,
  Update,
  Filter,
>(
  options: WriteOptions<Service, Create, Update> & ReadOptions<Reader, Filter>,
): Type<{ service: Service; reader: Reader }> {
  return ReadRoutes(options, WriteRoutes(options)) as Type<{ service: Service; reader: Reader }>;
}
