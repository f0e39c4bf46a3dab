import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { isClient } from '../../contract/people';
import { query, sql } from '../../platform/database/sql';
import { RecordAudiences, type RecordSight } from '../../platform/realtime/record-audiences';
import { byId } from '../../platform/records';
import { recordWithId } from './work-records';

interface Audience {
  id: string;
  project_id: string;
  is_for_clients: boolean;
}

@Injectable()
export class WorkRecordAudiences extends RecordAudiences {
  constructor(private readonly dataSource: DataSource) {
    super();
  }

  async load(recordIds: string[]): Promise<RecordSight> {
    const audiences = byId(
      await query<Audience>(
        this.dataSource.manager,
        sql`SELECT w.id, w.project_id, w.is_for_clients
            FROM unnest(${recordIds}::uuid[]) AS asked (record_id),
              LATERAL ${recordWithId(sql`asked.record_id`)}`.prepared(),
      ),
    );
    return (viewer, { project_id, record_id }) => {
      const audience = audiences.get(record_id ?? '');
      return audience?.project_id === project_id && (audience.is_for_clients || !isClient(viewer));
    };
  }
}
