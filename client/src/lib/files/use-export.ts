import type { Api } from '../api/client';
import { useApi } from '../live/hooks';
import { useBusy } from '../use-busy';
import { saveFile } from './download';

export type ExportRequest = (api: Api) => Parameters<typeof saveFile>[0];

export function useExport(): { isBusy: boolean; download: (request: ExportRequest) => void } {
  const api = useApi();
  const { isBusy, run } = useBusy();
  return { isBusy, download: (request) => run(() => saveFile(request(api))) };
}
