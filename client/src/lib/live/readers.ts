import { type Api, bodyOf } from '../api/client';
import type { paths } from '../api/schema.generated';
import { type HasRequest, nullIfAbsent, type ReadContext, type ReadPage } from './live-query';

// Builders for a query's `read` and `readPage`, typed by the API's schema.

type Json<Body> = { responses: { 200: { content: { 'application/json': Body } } } };
type GetPath = {
  [Path in keyof paths]: paths[Path] extends { get: Json<unknown> } ? Path : never;
}[keyof paths];
type BodyAt<Path extends GetPath> = paths[Path]['get'] extends Json<infer Body> ? Body : never;
type DataAt<Path extends GetPath> = BodyAt<Path> extends { data: infer Data } ? Data : never;
type ItemAt<Path extends GetPath> = DataAt<Path> extends (infer Item)[] ? Item : never;

/** The `{id}` if the path has one, then the query. */
type Args<Path extends GetPath> = [
  ...id: Path extends `${string}{id}${string}` ? [string] : [],
  ...query: paths[Path]['get'] extends { parameters: { query: infer Query } }
    ? [Query]
    : paths[Path]['get'] extends { parameters: { query?: infer Query } }
      ? [Query?]
      : [],
];

type Read<Data> = HasRequest & ((api: Api, context: ReadContext) => Promise<Data>);

function get<Body>(
  api: Api,
  path: string,
  args: unknown[],
  signal: AbortSignal,
  window?: object,
): Promise<Body> {
  const [id, query] = path.includes('{id}') ? args : [undefined, ...args];
  const params = { path: { id }, query: { ...(query as object), ...window } };
  return bodyOf(api.raw.GET(path as never, { params, signal } as never));
}

export function getBody<Path extends GetPath>(path: Path, ...args: Args<Path>): Read<BodyAt<Path>> {
  const read = (api: Api, { signal }: ReadContext): Promise<BodyAt<Path>> =>
    get(api, path, args, signal);
  return Object.assign(read, { request: [path, ...args] });
}

export function getData<Path extends GetPath>(path: Path, ...args: Args<Path>): Read<DataAt<Path>> {
  const read = async (api: Api, { signal }: ReadContext): Promise<DataAt<Path>> =>
    (await get<{ data: DataAt<Path> }>(api, path, args, signal)).data;
  return Object.assign(read, { request: [path, ...args, 'data'] });
}

/** Null if the record is deleted or hidden. */
export function getDataOrNull<Path extends GetPath>(
  path: Path,
  ...args: Args<Path>
): Read<DataAt<Path> | null> {
  const read = (api: Api, context: ReadContext): Promise<DataAt<Path> | null> =>
    nullIfAbsent(getData<Path>(path, ...args)(api, context));
  return Object.assign(read, { request: [path, ...args, 'dataOrNull'] });
}

export function getPage<Path extends GetPath>(
  path: Path,
  ...args: Args<Path>
): HasRequest & ReadPage<ItemAt<Path>> {
  const read: ReadPage<ItemAt<Path>> = (api, window, signal) =>
    get(api, path, args, signal, window);
  return Object.assign(read, { request: [path, ...args, 'page'] });
}
