import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Employment } from '../../contract/employment';
import type { Viewer } from '../../contract/people';
import { notFound } from '../../platform/errors/api-error';
import { loadEmployments } from './employment-store';
import { assertMayReadEmployment } from './employment.policy';

@Injectable()
export class EmploymentReader {
  constructor(private readonly dataSource: DataSource) {}

  async get(viewer: Viewer, id: string): Promise<Employment> {
    assertMayReadEmployment(viewer, id);
    const employment = (await loadEmployments(this.dataSource.manager, [id])).get(id);
    if (!employment) throw notFound('Member');
    return employment;
  }
}
