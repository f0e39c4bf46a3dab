import type { MediaKind } from '../../contract/files';
import { blocksOf } from '../../contract/rich-text';
import type { FileOwnerKind } from '../registry/kind';

/** A kind with a history keeps the files of its earlier descriptions, under this field. */
export const EARLIER_DESCRIPTIONS = 'earlier_descriptions';

export interface FileUse {
  url: string;
  /** What the file must really be, where it matters. */
  kind?: MediaKind;
  /** For a picture, which more people see than may see the place that it was taken from. */
  mustBeOwnUpload?: boolean;
}

/** All the files that one field of one record holds. */
export interface FileField {
  owner: { kind: FileOwnerKind; id: string };
  field: string;
  files: FileUse[];
}

const LINK_TO_UPLOAD = /<a href=\\"(\/v1\/files\/[^\\]+)\\">/g;

/** Nothing if the description is not being set. */
export function descriptionFiles(
  kind: FileOwnerKind,
  { id, description }: { id: string; description?: string | null },
): FileField[] {
  if (description === undefined) return [];
  const blocks = blocksOf(description);
  const images = blocks.flatMap((block): FileUse[] =>
    block.type === 'image' ? [{ url: block.data.file.url, kind: 'ANY_IMAGE' }] : [],
  );
  const markup = JSON.stringify(blocks.filter(({ type }) => type !== 'code'));
  const links = [...markup.matchAll(LINK_TO_UPLOAD)].map(([, url = '']) => ({ url }));
  return [{ owner: { kind, id }, field: 'description', files: [...images, ...links] }];
}

/** For an avatar or a logo. Nothing if it is not being set. */
export function pictureFiles(
  owner: FileField['owner'],
  field: string,
  url: string | null | undefined,
): FileField[] {
  if (url === undefined) return [];
  return [{ owner, field, files: url ? [{ url, kind: 'IMAGE', mustBeOwnUpload: true }] : [] }];
}
