import { getDefaultStore } from 'jotai';
import { FILE_MESSAGES, isOfKind, MEDIA_TYPES, type MediaKind, NOT_OF_KIND } from '@contract/files';
import { LIMITS } from '@contract/limits';
import { t, textOf } from '@contract/message-text';
import { ApiFailure } from '../api/client';
import type { Attachment, Schemas } from '../api/types';
import { forgetSession, tokenAtom } from '../session';
import { activeLocale } from '@contract/locale';

interface SendOptions {
  signal: AbortSignal;
  idempotencyKey?: string;
  /** The form's other fields. */
  fields?: Record<string, string>;
  /** From 0 to 1. */
  onProgress: (share: number) => void;
}

export const acceptOf = (kind?: MediaKind): string | undefined => kind && MEDIA_TYPES[kind].join();

/** Checks what it can before uploading. The server also checks the content. */
function problemWith(file: File, kind?: MediaKind): string | undefined {
  if (file.size > LIMITS.fileBytes) return textOf(FILE_MESSAGES.tooLarge);
  if (kind && file.type && !isOfKind(file.type, kind)) return textOf(NOT_OF_KIND[kind]);
  return undefined;
}

export function sendFile(
  file: File,
  { kind, ...options }: SendOptions & { kind?: MediaKind },
): Promise<Attachment> {
  const problem = problemWith(file, kind);
  if (problem) return Promise.reject(new ApiFailure(400, { message: problem }));
  return postFile(`/v1/files/upload${kind ? `?type=${kind}` : ''}`, file, options);
}

/** By XMLHttpRequest, because `fetch` reports no progress. */
export function postFile<Data>(
  path: string,
  file: File,
  { signal, idempotencyKey, fields = {}, onProgress }: SendOptions,
): Promise<Data> {
  const token = getDefaultStore().get(tokenAtom) ?? '';
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  form.append('file', file);

  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', path);
    if (idempotencyKey) request.setRequestHeader('Idempotency-Key', idempotencyKey);
    request.setRequestHeader('Authorization', `Bearer ${token}`);
    request.setRequestHeader('Accept-Language', activeLocale().language);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const { status } = request;
      const body = request.response as Partial<Schemas['ErrorBody']> | null;
      if (status === 200 && body?.data) return resolve(body.data as Data);
      if (status === 401) forgetSession(token);
      reject(new ApiFailure(status, { ...body, message: body?.message ?? reasonFor(status) }));
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(form);
  });
}

/** For a response that is not Weekline's own, or none at all. */
function reasonFor(status: number): string {
  if (status === 413) return t('The file is too large for the proxy in front of Weekline.');
  return t('The upload broke off. Check your connection and try again.');
}
