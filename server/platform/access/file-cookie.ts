import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  SetMetadata,
  UseInterceptors,
} from '@nestjs/common';
import { parse } from 'cookie';
import type { Request } from 'express';
import { type Observable, tap } from 'rxjs';
import { SESSION_DAYS } from '../../contract/people';
import { Config } from '../config/config';
import type { One } from '../http/responses';
import { assertDefined } from '../utils/collections';
import { bearerTokenIn, fileTokenOf } from './tokens';

// An <img> or a <video> cannot send a bearer token, so browsers get a cookie that only reads files.

export const ACCEPTS_FILE_COOKIE = Symbol('accepts the file cookie');

export const AcceptsFileCookie = (): MethodDecorator => SetMetadata(ACCEPTS_FILE_COOKIE, true);

/** Cookies ignore ports, and two studios may run side by side on one host. */
const cookieNameFor = (request: Request): string =>
  `weekline_files${/:(\d+)$/.exec(request.headers.host ?? '')?.[1] ?? ''}`;

export const fileTokenIn = (request: Request): string | undefined =>
  parse(request.headers.cookie ?? '')[cookieNameFor(request)];

@Injectable()
class FileCookieInterceptor implements NestInterceptor {
  constructor(private readonly config: Config) {}

  intercept(
    context: ExecutionContext,
    next: CallHandler<One<{ token?: string }>>,
  ): Observable<unknown> {
    const request = context.switchToHttp().getRequest<Request>();
    const setCookie = ({ data }: One<{ token?: string }>): void => {
      const token = assertDefined(data.token ?? bearerTokenIn(request));
      request.res?.cookie(cookieNameFor(request), fileTokenOf(token), {
        httpOnly: true,
        sameSite: 'lax',
        secure: this.config.publicUrl.startsWith('https:'),
        path: '/v1/files',
        maxAge: SESSION_DAYS * 24 * 60 * 60 * 1000,
      });
    };
    return next.handle().pipe(tap(setCookie));
  }
}

/** For the session that the route opens, or else the caller's. */
export const SetsFileCookie = (): MethodDecorator => UseInterceptors(FileCookieInterceptor);
