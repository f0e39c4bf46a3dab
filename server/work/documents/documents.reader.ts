import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DOCUMENT_MESSAGES } from '../../contract/documents';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { isClient, type Viewer } from '../../contract/people';
import type { LongPage } from '../../platform/database/long-page';
import { allOf, contains, sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../projects/project-access';
import { documentVisibleTo } from './document.policy';
import { DOCUMENT_VERSIONS, DOCUMENTS } from './document.presenter';
import type { DocumentsQuery, DocumentVersion, StudioDocument } from './documents.dto';

@Injectable()
export class DocumentsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: DocumentsQuery): Promise<LongPage<StudioDocument>> {
    const { project_id, is_global, type, is_pinned, is_shared } = filter;
    if (project_id) await this.access.assertVisible(viewer, project_id);
    return DOCUMENTS.page(this.manager, {
      where: allOf(
        documentVisibleTo(viewer),
        project_id && sql`d.project_id = ${project_id}`,
        is_global !== undefined && sql`(d.project_id IS NULL) = ${is_global}`,
        type && sql`d.type = ${type}`,
        is_pinned !== undefined && sql`d.is_pinned = ${is_pinned}`,
        is_shared !== undefined && sql`d.is_shared = ${is_shared}`,
        contains(sql`d.title`, filter.title),
      ),
      orderBy: sql`d.is_pinned DESC, d.edited_at DESC, d.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  get(viewer: Viewer, id: string): Promise<StudioDocument> {
    return DOCUMENTS.load(this.manager, id, documentVisibleTo(viewer));
  }

  async versions(
    viewer: Viewer,
    id: string,
    paging: PageQuery,
  ): Promise<LongPage<DocumentVersion>> {
    await this.get(viewer, id);
    if (isClient(viewer)) throw forbidden(DOCUMENT_MESSAGES.versionsHidden);
    return DOCUMENT_VERSIONS.page(this.manager, {
      where: sql`v.document_id = ${id}`,
      orderBy: sql`v.revision DESC`,
      window: windowOf(paging),
    });
  }
}
