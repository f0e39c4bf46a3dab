import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { t } from '@contract/message-text';
import { recordPath } from '@contract/pages';
import { CREATE, paths } from '@/lib/paths';
import { useUrlState } from '@/lib/url-state';
import { LiveRecordDrawer } from '@/ui/LoadingDrawer';
import { PageHeader } from '@/ui/Page';
import { TrashButton } from '../trash/TrashButton';
import { DocumentDrawer } from './DocumentDrawer';
import { DocumentList } from './DocumentList';
import NewDocumentDrawer from './NewDocumentDrawer';
import { documentQuery } from './queries';

function GlobalDocumentDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <LiveRecordDrawer label={t('Document')} query={documentQuery(null, id)} onClose={onClose}>
      {(record, isGone) =>
        record.project_id ? (
          <Redirect replace to={recordPath('document', { id, project_id: record.project_id })} />
        ) : (
          <DocumentDrawer record={record} isGone={isGone} onClose={onClose} />
        )
      }
    </LiveRecordDrawer>
  );
}

export default function GlobalDocumentsPage({ openId }: { openId?: string }): ReactNode {
  const url = useUrlState();
  const close = (): void => url.go(paths.documents, { replace: true });
  return (
    <>
      <PageHeader title={t('Documents')} aside={<TrashButton />} />
      <DocumentList
        projectId={null}
        canAdd
        emptyHint={t("Keep the studio's policies, guides and links here. All staff can read them.")}
        hrefOf={(id) => url.keeping(paths.document(id))}
      />
      {openId === CREATE && <NewDocumentDrawer projectId={null} onClose={close} />}
      {openId && openId !== CREATE && (
        <GlobalDocumentDrawer key={openId} id={openId.toLowerCase()} onClose={close} />
      )}
    </>
  );
}
