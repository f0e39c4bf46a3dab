import { useState } from 'react';
import type { Api } from '../api/client';
import { useApi } from '../live/hooks';
import { toastError } from '../toasts';
import { saveFile } from './download';

export type ExportRequest = (api: Api) => Parameters<typeof saveFile>[0];

/** Downloads one file at a time, and tells of a failure. */
export function useExport(): { isBusy: boolean; download: (request: ExportRequest) => void } {
  const api = useApi();
  const [isBusy, setIsBusy] = useState(false);
  return {
    isBusy,
    download: (request) => {
      if (isBusy) return;
      setIsBusy(true);
      void saveFile(request(api))
        .catch(toastError)
        .finally(() => setIsBusy(false));
    },
  };
}
