import type { EntityManager } from 'typeorm';
import type { HeadsPacket } from '../../contract/realtime';
import { queryOne, type Sql, sql } from '../database/sql';
import { Output } from '../http/fields/output-fields';
import { ApiProperty } from '@nestjs/swagger';

export class Heads implements HeadsPacket {
  @Output.id() epoch!: string;

  @ApiProperty({
    type: Object,
    additionalProperties: { type: 'integer' },
    description: 'By stream.',
  })
  versions!: Record<string, number>;
}

/** `more` is an array of further streams' names. */
export const loadHeads = (
  manager: EntityManager,
  streams: string[],
  more: Sql = sql`'{}'::text[]`,
): Promise<Heads> =>
  queryOne(
    manager,
    sql`SELECT epoch, (
          SELECT coalesce(json_object_agg(name, coalesce(version, 0)), '{}')
          FROM unnest(${streams}::text[] || ${more}) AS name LEFT JOIN streams USING (name)
        ) AS versions FROM studio`.prepared(),
  );
