import { type CustomDecorator, type ExecutionContext, SetMetadata } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { Request } from 'express';
import { parseCode } from '../../contract/record-codes';

const QUEUED_BY_PROJECT = Symbol('queued by project');

/** For a controller whose writes lock a project. They wait in that project's queue. */
export const QueuedByProject = (): CustomDecorator<symbol> => SetMetadata(QUEUED_BY_PROJECT, true);

/** The project that a write names, or a record in it. */
export interface WriteTarget {
  id: string;
  isProject: boolean;
}

type Fields = Record<string, unknown>;

/** Fields by which a new record names the one that it belongs to. */
const OWNER_FIELDS = ['entity_id', 'blocker_id', 'release_id', 'from_id'];

export function writeTargetOf(context: ExecutionContext): WriteTarget | undefined {
  if (!Reflect.getMetadata(QUEUED_BY_PROJECT, context.getClass())) return undefined;
  const { params, body } = context
    .switchToHttp()
    .getRequest<Request<Fields, unknown, Fields | undefined>>();
  const item = ((Array.isArray(body?.items) ? body.items[0] : body) ?? {}) as Fields;
  const id = [
    params.id,
    item.project_id,
    item.id,
    ...OWNER_FIELDS.map((field) => item[field]),
  ].find(
    (value): value is string => typeof value === 'string' && (isUUID(value) || !!parseCode(value)),
  );
  return id === undefined ? undefined : { id: id.toLowerCase(), isProject: id === item.project_id };
}
