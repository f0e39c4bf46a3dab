import { FILE_MESSAGES, fileIdOf } from './files';
import { defineMessages, type Message } from './messages';
import { decidesTime, isAdmin, isStaff, type Viewer } from './people';
import { webAddressOf } from './text';

export const DOCUMENT_TYPES = ['TEXT', 'LINK', 'FILE'] as const;
export type DocumentType = (typeof DOCUMENT_TYPES)[number];

export const DOCUMENT_TYPE_LABELS: Record<DocumentType, Message> = defineMessages('documentType', {
  TEXT: 'Text',
  LINK: 'Link',
  FILE: 'File',
});

export const DOCUMENT_MESSAGES = defineMessages('document', {
  titleRequired: 'Title is required',
  linkRequired: 'Link is required',
  linkInvalid: 'Link is invalid',
  textHasNoUrl: 'A text document has no link or file',
  globalShared: "Only a project's documents can be shared with clients",
  typeFixed: 'A document cannot change its type',
  noSuchVersion: 'This document has no such version',
  versionsHidden: 'A Client reads only the latest version of a document',
  notStaff: 'Only staff can add a global document',
  notEditor: 'Only its author, HR, execs and admins can change a global document',
});

export const editsAllGlobalDocuments = (viewer: Viewer): boolean =>
  decidesTime(viewer) || isAdmin(viewer);

export function canEditGlobalDocument(
  viewer: Viewer,
  { created_by }: { created_by: string },
): boolean {
  return isStaff(viewer) && (viewer.id === created_by || editsAllGlobalDocuments(viewer));
}

/** What is wrong with this `url` for a document of this type, if anything. */
export function problemWithUrl(type: DocumentType, url: string | null): Message | undefined {
  if (type === 'TEXT') return url ? DOCUMENT_MESSAGES.textHasNoUrl : undefined;
  if (type === 'FILE') return url && fileIdOf(url) ? undefined : FILE_MESSAGES.none;
  if (!url) return DOCUMENT_MESSAGES.linkRequired;
  return webAddressOf(url) ? undefined : DOCUMENT_MESSAGES.linkInvalid;
}
