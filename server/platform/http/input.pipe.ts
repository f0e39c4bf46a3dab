import { type ArgumentMetadata, HttpStatus, Injectable, type PipeTransform } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import { ApiError, type FieldErrors, nameItem } from './api-error';
import { cleanInput } from './clean-input';
import { rememberRulesOfDtos } from './remember-rules';

const MOST_ERRORS_LISTED = 50;

rememberRulesOfDtos();

/** Turns a body, query or path into its DTO. Fields that the DTO does not declare are dropped. */
@Injectable()
export class InputPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type === 'custom' || !metatype || metatype === Object) return value;

    // A body was cleaned as it was parsed.
    const plain = type === 'body' ? value : cleanInput(asFormsSendIt(value as object));
    const input = plainToInstance(metatype, plain) as object;
    const failures = validateSync(input, { whitelist: true, stopAtFirstError: true });
    if (failures.length > 0) throw refusalFor(failures.flatMap((failure) => flatten(failure)));
    return input;
  }
}

/** An empty parameter is no filter, and `statuses[]=A` is `statuses=A`. */
function asFormsSendIt(parameters: object): object {
  const given = Object.entries(parameters).filter(([, value]) => value !== '');
  return Object.fromEntries(given.map(([name, value]) => [name.replace(/\[\]$/, ''), value]));
}

function flatten({ property, constraints, children }: ValidationError, parent = ''): string[][] {
  const path = parent + property;
  const [message] = Object.values(constraints ?? {});
  return message
    ? [[path, message]]
    : (children ?? []).flatMap((child) => flatten(child, `${path}.`));
}

function refusalFor(problems: string[][]): ApiError {
  const [path = '', message = 'The request is invalid'] = problems[0] ?? [];
  const index = /^items\.(\d+)/.exec(path)?.[1];
  const errors = Object.fromEntries(problems.slice(0, MOST_ERRORS_LISTED)) as FieldErrors;
  const summary = index ? nameItem(Number(index), message) : message;
  return new ApiError(HttpStatus.BAD_REQUEST, summary, { errors });
}
