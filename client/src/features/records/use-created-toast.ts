import { recordPath } from '@contract/pages';
import { type DrawerKind, factsOf } from '@contract/record-kinds';
import { useContext } from 'react';
import { t } from '@contract/message-text';
import { toast } from '@/lib/toasts';
import { ProjectChoice } from '../projects/ProjectChoice';

/** A record from Quick create may not be on screen, so its toast links to it. */
export function useCreatedToast(
  kind: DrawerKind,
  message: string,
): (record: { id: string; project_id: string; prefix_code: string }) => void {
  const isQuickCreate = !!useContext(ProjectChoice);
  const tab = factsOf(kind).tab;
  return (record) => {
    const href = recordPath(kind, record) + (tab ? `?t=${tab}` : '');
    const link = { label: t('Open {name}', { name: record.prefix_code }), href };
    toast(message, 'success', isQuickCreate ? link : undefined);
  };
}
