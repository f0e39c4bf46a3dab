import { DOCUMENT_MESSAGES, type DocumentType, problemWithUrl } from '../../contract/documents';
import { fileIdOf } from '../../contract/files';
import { invalid } from '../../platform/errors/api-error';
import { descriptionFiles, type FileField } from '../../records/files/file-fields';
import { assertStaysInProject } from '../projects/project-references';
import type { CreateDocument, StudioDocument } from './documents.dto';

type Fields = Partial<CreateDocument>;

export function typeOfUrl(url: string | null | undefined): DocumentType {
  if (!url) return 'TEXT';
  return fileIdOf(url) ? 'FILE' : 'LINK';
}

export function assertValidDocument({
  project_id,
  type,
  url,
  is_shared,
}: Fields & { type: DocumentType }): void {
  const problem = problemWithUrl(type, url ?? null);
  if (problem) throw invalid('url', problem);
  if (is_shared && !project_id) throw invalid('is_shared', DOCUMENT_MESSAGES.globalShared);
}

export function assertKeepsProjectAndType(changes: Fields): void {
  assertStaysInProject('document', changes);
  if (changes.type) throw invalid('type', DOCUMENT_MESSAGES.typeFixed);
}

/** Pinning and sharing make no version. */
export const VERSIONED_FIELDS = ['title', 'content', 'url'] as const;

export const makesVersion = (changes: Fields): boolean =>
  VERSIONED_FIELDS.some((field) => field in changes);

export function documentFiles({ id, type, content, url }: StudioDocument): FileField[] {
  const inText = descriptionFiles('document', { id, description: content });
  return [
    ...inText.map((field) => ({ ...field, field: 'content' })),
    {
      owner: { kind: 'document', id },
      field: 'url',
      files: type === 'FILE' && url ? [{ url }] : [],
    },
  ];
}

/** A version keeps its own links to its files, so they stay readable after the document drops them. */
export function versionFiles(document: StudioDocument): FileField {
  return {
    owner: { kind: 'document-version', id: document.id },
    field: String(document.revision),
    files: documentFiles(document).flatMap(({ files }) => files),
  };
}
