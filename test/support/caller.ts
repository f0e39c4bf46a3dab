import { globalAgent } from 'node:http';
import request from 'supertest';

export const ADMIN = { email: 'admin@test.example', password: 'a long admin password' };
export const PASSWORD = 'a long enough password';

/** Someone who calls the API over HTTP. */
export class Caller {
  constructor(
    readonly url: string,
    readonly token?: string,
    readonly member?,
  ) {}

  get id() {
    return this.member.id;
  }

  /** The same session on another API node. */
  at(url: string) {
    return new Caller(url, this.token, this.member);
  }

  send(method: string, path: string, body?) {
    // Without an agent, each call opens a connection of its own.
    const call = request(this.url)[method.toLowerCase()](path).agent(globalAgent);
    if (this.token) call.auth(this.token, { type: 'bearer' });
    return body === undefined ? call : call.send(body);
  }

  get = (path: string, query = {}) => this.send('GET', path).query(query);
  post = (path: string, body?) => this.send('POST', path, body);
  put = (path: string, body?) => this.send('PUT', path, body);
  delete = (path: string) => this.send('DELETE', path);
}

/** The `data` of an answer that must succeed. */
export async function dataOf(call) {
  const { status, body } = await call;
  if (status !== 200) throw new Error(`Expected 200, got ${status}: ${JSON.stringify(body)}`);
  return body.data;
}

export async function signIn(url: string, credentials = ADMIN) {
  const { token, member } = await dataOf(new Caller(url).post('/v1/auth/sign-in', credentials));
  return new Caller(url, token, member);
}

export const tokenIn = (link: string) => new URL(link).searchParams.get('token');
export const namesOf = (records) => records.map(({ name }) => name);
