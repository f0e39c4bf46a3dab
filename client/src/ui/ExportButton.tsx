import { Download, LoaderCircle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Api } from '@/lib/api/client';
import { saveFile } from '@/lib/files/download';
import { useApi } from '@/lib/live/hooks';
import { toastError } from '@/lib/toasts';
import { Button } from './Button';

interface ExportButtonProps {
  label?: string;
  request: (api: Api) => Parameters<typeof saveFile>[0];
}

export function ExportButton({ label = 'Export', request }: ExportButtonProps): ReactNode {
  const api = useApi();
  const [isBusy, setIsBusy] = useState(false);

  const download = async (): Promise<void> => {
    if (isBusy) return;
    setIsBusy(true);
    await saveFile(request(api)).catch(toastError);
    setIsBusy(false);
  };

  return (
    <Button
      icon={isBusy ? LoaderCircle : Download}
      aria-busy={isBusy}
      onClick={() => void download()}
    >
      <span className="narrow-hidden">{isBusy ? 'Exporting…' : label}</span>
    </Button>
  );
}
