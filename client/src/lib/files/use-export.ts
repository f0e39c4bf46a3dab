import type { Api } from '../api/client';
import type { Arguments, PathFor } from '../api/requests';
import type { paths } from '../api/schema.generated';
import { useApi } from '../live/hooks';
import { useBusy } from '../use-busy';
import { saveFile } from './download';

export type ExportRequest = (api: Api) => Parameters<typeof saveFile>[0];

export const exportOf =
  <Path extends PathFor<'get'>>(
    path: Path,
    ...[request]: Arguments<paths[Path]['get']>
  ): ExportRequest =>
  (api) => {
    const { id, query } = { ...request } as { id?: string; query?: object };
    return api.raw.GET(
      path as never,
      { params: { path: { id }, query }, parseAs: 'blob' } as never,
    );
  };

export function useExport(): { isBusy: boolean; download: (request: ExportRequest) => void } {
  const api = useApi();
  const { isBusy, run } = useBusy();
  return { isBusy, download: (request) => run(() => saveFile(request(api))) };
}
