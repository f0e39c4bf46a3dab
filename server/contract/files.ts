import { LIMITS } from './limits';
import { defineMessages, type Message } from './messages';

/** Decided by a file's content, never by its name. Only images and videos are shown in a page. */
export type FileKind = 'IMAGE' | 'VIDEO' | 'FILE';

/** What a place for pictures or videos takes. The image buttons take fewer types than a page can show. */
export const MEDIA_TYPES = {
  IMAGE: ['image/png', 'image/jpeg'],
  ANY_IMAGE: ['image/png', 'image/jpeg', 'image/webp', 'image/gif'],
  VIDEO: ['video/mp4', 'video/webm', 'video/quicktime'],
};
export type MediaKind = keyof typeof MEDIA_TYPES;

export const UNLINKED_FILE_DAYS = 7;
export const PASTED_IMAGE_WIDTH = 650;

const MESSAGES = defineMessages('file', {
  importTooLarge: 'An import must be at most {megabytes} MB',
  none: 'No file was selected',
  tooLarge: 'A file must be at most {megabytes} MB',
  notImage: 'File type not supported. Only support PNG, JPG, JPEG',
  notAnyImage: 'File type not supported. Only support PNG, JPG, JPEG, WebP, GIF',
  notVideo: 'File type not supported. Only support MP4, WebM, MOV',
});

export const FILE_MESSAGES = {
  ...MESSAGES,
  importTooLarge: MESSAGES.importTooLarge({ megabytes: LIMITS.importBytes / 1024 / 1024 }),
  tooLarge: MESSAGES.tooLarge({ megabytes: LIMITS.fileBytes / 1024 / 1024 }),
};

export const NOT_OF_KIND: Record<MediaKind, Message> = {
  IMAGE: FILE_MESSAGES.notImage,
  ANY_IMAGE: FILE_MESSAGES.notAnyImage,
  VIDEO: FILE_MESSAGES.notVideo,
};

export const isOfKind = (contentType: string, kind: MediaKind): boolean =>
  MEDIA_TYPES[kind].includes(contentType);

export function fileKindOf(contentType: string): FileKind {
  if (isOfKind(contentType, 'ANY_IMAGE')) return 'IMAGE';
  return isOfKind(contentType, 'VIDEO') ? 'VIDEO' : 'FILE';
}

/** Without a host, so that it outlives a change of the studio's address. */
export const fileUrlOf = (id: string): string => `/v1/files/${id}`;

const FILE_URL = /^\/v1\/files\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export const fileIdOf = (url: string): string | undefined => FILE_URL.exec(url)?.[1];

/** For a field that takes nothing but uploads, where no other site can be meant. */
export const withoutHost = (url: string): string => url.replace(/^https?:\/\/[^/]+/, '');

/** The studio's own uploads are stored without their host. Any other text is left alone. */
export function storedUrlOf(url: string, publicUrl: string): string {
  const path = withoutHost(url);
  return fileIdOf(path) && url === publicUrl + path ? path : url;
}
