import { Download, Ellipsis, FileUp, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ExportRequest, useExport } from '@/lib/files/use-export';
import { useUrlState } from '@/lib/url-state';
import { IconButton } from '@/ui/Button';
import { Menu, MenuItem } from '@/ui/Menu';
import { useProject } from '../projects/project-context';

type Listed = 'tasks' | 'bugs';

interface ExportMenuProps {
  exports: Partial<Record<Listed, ExportRequest>>;
  onImport?: () => void;
}

export function ExportMenu({ exports, onImport }: ExportMenuProps): ReactNode {
  const { isBusy, download } = useExport();
  const [icon, label] = onImport ? [Ellipsis, 'Import or export'] : [Download, 'Export'];
  const trigger = (
    <IconButton
      icon={isBusy ? LoaderCircle : icon}
      label={isBusy ? 'Exporting…' : label}
      aria-busy={isBusy}
    />
  );
  return (
    <Menu trigger={trigger}>
      {onImport && (
        <MenuItem icon={FileUp} onSelect={onImport}>
          Import from a sheet, Jira or Trello
        </MenuItem>
      )}
      {Object.entries(exports).map(([listed, request]) => (
        <MenuItem key={listed} icon={Download} onSelect={() => download(request)}>
          Export these {listed} as CSV
        </MenuItem>
      ))}
    </Menu>
  );
}

/** For a project's toolbar. The export is of what its list shows. */
export function TransferMenu({ of, request }: { of: Listed; request: ExportRequest }): ReactNode {
  const { canWork } = useProject();
  const url = useUrlState();
  const openImport = (): void => url.set({ import: of });
  return <ExportMenu exports={{ [of]: request }} onImport={canWork ? openImport : undefined} />;
}
