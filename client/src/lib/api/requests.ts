import type { paths } from './schema.generated';

// What each of the API's operations takes and gives, from its schema.

export type Method = 'get' | 'post' | 'put' | 'delete';

type Json<Body> = { content: { 'application/json': Body } };

export type PathFor<Verb extends Method> = {
  [Path in keyof paths]: paths[Path][Verb] extends { responses: object } ? Path : never;
}[keyof paths];

export type QueryOf<Path extends PathFor<'get'>> = NonNullable<
  paths[Path]['get']['parameters']['query']
>;

type RequestFor<Operation> = Pick<RequestInit, 'signal' | 'keepalive'> & {
  /** Its idempotency key. */
  key?: string;
} & (Operation extends { parameters: { path: { id: string } } } ? { id: string } : unknown) &
  (Operation extends { parameters: infer Given } ? Pick<Given, keyof Given & 'query'> : never) &
  (Operation extends { requestBody: Json<infer Body> } ? { body: Body } : unknown);

/** The request may be left out if nothing in it is required. */
export type Arguments<Operation> =
  object extends RequestFor<Operation> ? [RequestFor<Operation>?] : [RequestFor<Operation>];

type DataIn<Response> = Response extends Json<{ data: infer Data }> ? Data : unknown;

type DataOf<Operation> = Operation extends { responses: infer Responses }
  ? DataIn<Responses[keyof Responses & (200 | 201 | 202)]>
  : never;

/** Gives the `data` of a successful response. Anything else throws an `ApiFailure`. */
export type Call<Verb extends Method> = <Path extends PathFor<Verb>>(
  path: Path,
  ...request: Arguments<paths[Path][Verb]>
) => Promise<DataOf<paths[Path][Verb]>>;
