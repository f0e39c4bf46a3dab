import type { MediaKind } from '@contract/files';
import { getDefaultStore, useAtomValue } from 'jotai';
import { useEffect, useId } from 'react';
import { v4 as uuid } from 'uuid';
import { ApiFailure, messageOf } from '../api/client';
import type { Attachment } from '../api/types';
import { sendFile } from './send-file';
import { isUnderWay, type Upload, uploadsAtom } from './upload-list';

const store = getDefaultStore();

const isRefusal = (error: unknown): boolean =>
  error instanceof ApiFailure && error.status >= 400 && error.status < 500;

async function start(
  file: File,
  kind: MediaKind | undefined,
  about: Pick<Upload, 'place' | 'holdsForm'>,
): Promise<Attachment | undefined> {
  const id = uuid();
  const sending = new AbortController();
  const update = (changes: Partial<Upload>): void =>
    store.set(uploadsAtom, (all) =>
      all.map((each) => (each.id === id ? { ...each, ...changes } : each)),
    );
  const cancel = (): void => {
    sending.abort();
    store.set(uploadsAtom, (all) => all.filter((each) => each.id !== id));
  };

  const attempt = async (): Promise<Attachment | undefined> => {
    try {
      const uploaded = await sendFile(file, {
        kind,
        signal: sending.signal,
        onProgress: (progress) => update({ progress }),
      });
      cancel();
      return uploaded;
    } catch (error) {
      update({ error: messageOf(error) });
      return isRefusal(error) || sending.signal.aborted ? undefined : offerRetry();
    }
  };
  const offerRetry = (): Promise<Attachment | undefined> =>
    new Promise((resolve) => {
      sending.signal.addEventListener('abort', () => resolve(undefined));
      update({
        retry: () => {
          update({ error: undefined, retry: undefined, progress: 0 });
          resolve(attempt());
        },
      });
    });

  store.set(uploadsAtom, (all) => [...all, { ...about, id, name: file.name, progress: 0, cancel }]);
  return attempt();
}

export interface Uploads {
  /** Those under way, and those that failed and have not been dismissed. */
  list: Upload[];
  underWay: number;
  /** Gives nothing if it is refused or cancelled. One that breaks off waits to be retried or dismissed. */
  send: (file: File, kind?: MediaKind) => Promise<Attachment | undefined>;
  dismissFailures: () => void;
}

/** A form field's uploads end with it. Those of a named place go on, and show again when it does. */
export function useUploads(lastingPlace?: string): Uploads {
  const ownPlace = useId();
  const place = lastingPlace ?? ownPlace;
  const list = useAtomValue(uploadsAtom).filter((upload) => upload.place === place);

  useEffect(
    () => () => {
      for (const upload of store.get(uploadsAtom)) if (upload.place === ownPlace) upload.cancel();
    },
    [ownPlace],
  );

  return {
    list,
    underWay: list.filter(isUnderWay).length,
    send: (file, kind) => start(file, kind, { place, holdsForm: !lastingPlace }),
    dismissFailures: () => list.filter(({ error }) => error).forEach(({ cancel }) => cancel()),
  };
}
