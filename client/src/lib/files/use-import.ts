import { useRef, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { FILE_MESSAGES } from '@contract/files';
import { LIMITS } from '@contract/limits';
import { ApiFailure, messageOf } from '../api/client';
import { postFile } from './send-file';

interface ImportState<Answer> {
  file?: File;
  answer?: Answer;
  /** From 0 to 1, while the file is on its way or being read. */
  progress?: number;
  problem?: string;
  isDone?: boolean;
}

interface Import<Answer> {
  state: ImportState<Answer>;
  preview: (file: File) => void;
  confirm: () => void;
}

/** Previews a file, and then imports the very bytes that were previewed. */
export function useImport<Answer extends { errors: unknown[] }>(path: string): Import<Answer> {
  const [state, setState] = useState<ImportState<Answer>>({});
  const sending = useRef<AbortController>(null);
  const idempotencyKey = useRef('');

  const send = async (picked: File, isDryRun: boolean, answer?: Answer): Promise<void> => {
    sending.current?.abort();
    const { signal } = (sending.current = new AbortController());
    const show = (next: ImportState<Answer>): void => {
      if (!signal.aborted) setState(next);
    };
    show({ file: picked, answer, progress: 0 });
    try {
      if (picked.size > LIMITS.importBytes) throw new ApiFailure(413, FILE_MESSAGES.importTooLarge);
      const file = new File([await picked.arrayBuffer()], picked.name);
      const outcome = await postFile<Answer>(`${path}?dry_run=${isDryRun}`, file, {
        signal,
        idempotencyKey: idempotencyKey.current,
        onProgress: (progress) => show({ file, answer, progress }),
      });
      show({ file, answer: outcome, isDone: !isDryRun && outcome.errors.length === 0 });
    } catch (error) {
      show({ file: picked, answer, problem: messageOf(error) });
    }
  };

  return {
    state,
    preview: (file) => {
      idempotencyKey.current = uuid();
      void send(file, true);
    },
    confirm: () => state.file && void send(state.file, false, state.answer),
  };
}
