import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  StreamableFile,
} from '@nestjs/common';
import { map, type Observable } from 'rxjs';
import { streamedText } from '../http/streamed-text';
import { definedIn } from '../utils/collections';
import { type LongList, StreamedList } from '../utils/streamed-list';
import { Authenticator } from './actor';
import type { ApiRequest } from './request-context';
import { whileAllowed } from './while-allowed';

/** A longer array is serialised an item at a time, though it is in memory. */
const LONGEST_WHOLE_ARRAY = 200;
/** As deep as a list may lie: the answer, its `data`, a record, and that record's own list. */
const DEEPEST_LIST = 3;

function holdsLongList(value: unknown, depth = DEEPEST_LIST): value is object {
  if (typeof value !== 'object' || value === null) return false;
  if (value instanceof StreamedList) return true;
  if (Array.isArray(value) && value.length > LONGEST_WHOLE_ARRAY) return true;
  return depth > 0 && Object.values(value).some((each) => holdsLongList(each, depth - 1));
}

type Guard = (list: LongList<unknown>) => LongList<unknown>;

async function* jsonPiecesOf(value: unknown, guard: Guard): AsyncGenerator<string> {
  if (!holdsLongList(value)) {
    yield JSON.stringify(value ?? null);
    return;
  }
  const isList = Array.isArray(value) || value instanceof StreamedList;
  let separator = '';
  yield isList ? '[' : '{';
  if (isList)
    for await (const item of guard(value)) {
      yield separator;
      yield* jsonPiecesOf(item, guard);
      separator = ',';
    }
  else
    for (const [key, item] of Object.entries(definedIn(value))) {
      yield `${separator}${JSON.stringify(key)}:`;
      yield* jsonPiecesOf(item, guard);
      separator = ',';
    }
  yield isList ? ']' : '}';
}

/** Sends an answer that holds a long list as the same JSON, without ever having all of its text. */
@Injectable()
export class LongAnswersInterceptor implements NestInterceptor {
  constructor(private readonly authenticator: Authenticator) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const { actor } = context.switchToHttp().getRequest<ApiRequest>();
    const guard: Guard = (list) => (actor ? whileAllowed(this.authenticator, actor, list) : list);
    return next
      .handle()
      .pipe(
        map((answer) =>
          !(answer instanceof StreamableFile) && holdsLongList(answer)
            ? streamedText(jsonPiecesOf(answer, guard), { type: 'application/json; charset=utf-8' })
            : answer,
        ),
      );
  }
}
