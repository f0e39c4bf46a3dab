import { type DrawerKind, recordPath, TAB_OF_KIND } from '@contract/pages';
import { useContext } from 'react';
import { LOGGED_KINDS } from '@contract/activity';
import { capitalised } from '@contract/text';
import { toast } from '@/lib/toasts';
import { ProjectChoice } from '../projects/ProjectChoice';

/** A record from Quick create may not be on screen, so its toast links to it. */
export function useCreatedToast(
  kind: DrawerKind,
): (record: { id: string; project_id: string; prefix_code: string }) => void {
  const isQuickCreate = !!useContext(ProjectChoice);
  const tab = TAB_OF_KIND[kind];
  return (record) => {
    const href = recordPath(kind, record) + (tab ? `?t=${tab}` : '');
    const link = { label: `Open ${record.prefix_code}`, href };
    toast(
      `${capitalised(LOGGED_KINDS[kind])} has been created`,
      'success',
      isQuickCreate ? link : undefined,
    );
  };
}
