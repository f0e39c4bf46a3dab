import { Download, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { type ExportRequest, useExport } from '@/lib/files/use-export';
import { Button } from './Button';

interface ExportButtonProps {
  label?: string;
  request: ExportRequest;
}

export function ExportButton({ label = t('Export'), request }: ExportButtonProps): ReactNode {
  const { isBusy, download } = useExport();
  return (
    <Button
      icon={isBusy ? LoaderCircle : Download}
      aria-busy={isBusy}
      onClick={() => download(request)}
    >
      <span className="narrow-hidden">{isBusy ? t('Exporting…') : label}</span>
    </Button>
  );
}
