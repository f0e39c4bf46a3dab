import { CircleCheck, Download, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { csvOf } from '@contract/csv';
import { quantityOf } from '@contract/numbers';
import { INVITATION_DAYS } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { saveBlob } from '@/lib/files/download';
import { useImport } from '@/lib/files/use-import';
import { Button } from '@/ui/Button';
import { Drawer } from '@/ui/Drawer';
import { ExportButton } from '@/ui/ExportButton';
import { DropArea, FileButton } from '@/ui/files/FileButton';
import { Progress } from '@/ui/Progress';
import { EmptyState, Notice } from '@/ui/States';
import { ImportRows } from './ImportRows';
import './Import.css';

type Answer = Schemas['MemberImport'];

const ACCEPTED = '.csv,.tsv,.txt,.xlsx';

function summaryOf({ created, updated, errors, rows }: Answer): string {
  if (errors.length > 0)
    return `${quantityOf(errors.length, 'row')} must be corrected first. Nothing is imported until then.`;
  const unchanged = rows.length - created - updated;
  return `${created} to invite, ${updated} to update, ${unchanged} unchanged.`;
}

function Preview({ answer }: { answer: Answer }): ReactNode {
  return (
    <>
      <Notice tone={answer.errors.length > 0 ? 'danger' : 'brand'}>{summaryOf(answer)}</Notice>
      {answer.ignored_columns.length > 0 && (
        <Notice tone="warning">
          These columns are not read: {answer.ignored_columns.join(', ')}.
        </Notice>
      )}
      <ImportRows rows={answer.rows} />
    </>
  );
}

function Result({ answer: { created, updated, invitations } }: { answer: Answer }): ReactNode {
  const saveLinks = (): void => {
    const rows = invitations.map(({ name, email, invitation_url }) => [
      name,
      email,
      invitation_url,
    ]);
    saveBlob(new Blob([csvOf([['Name', 'Email', 'Link'], ...rows])]), 'invitations.csv');
  };
  return (
    <EmptyState
      icon={CircleCheck}
      title={`${created} invited, ${updated} updated`}
      hint={
        created > 0
          ? `Each link works once, for ${INVITATION_DAYS} days, and is not shown again.`
          : undefined
      }
    >
      {created > 0 && (
        <Button variant="primary" icon={Download} onClick={saveLinks}>
          Download the invitation links
        </Button>
      )}
    </EmptyState>
  );
}

export function ImportDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { state, preview, confirm } = useImport<Answer>('/v1/members/import');
  const { file, answer, progress, problem, isDone } = state;
  const isBusy = progress !== undefined;
  const canImport = !!answer && answer.errors.length === 0 && answer.created + answer.updated > 0;
  const pick = ([picked]: File[]): void => picked && preview(picked);

  const footer = (
    <>
      <Button className="push-right" onClick={onClose}>
        {isDone ? 'Done' : 'Cancel'}
      </Button>
      {!isDone && (
        <Button variant="primary" disabled={!canImport || isBusy} onClick={confirm}>
          Import
        </Button>
      )}
    </>
  );

  return (
    <Drawer label="Import members" footer={footer} onClose={onClose}>
      {isDone && answer ? (
        <Result answer={answer} />
      ) : (
        <>
          <DropArea className="import-drop" onFiles={pick}>
            <h3 className="truncate">{file?.name ?? 'Drop a CSV or .xlsx file here'}</h3>
            <p className="muted">
              It needs the columns Name and Email. It may have Type, Role, Team, Level, Employee
              code, Start date and Birthday. An address that is already here updates that member,
              and an empty cell changes nothing.
            </p>
            <div className="row">
              <FileButton
                label={file ? 'Choose another file' : 'Choose a file'}
                icon={FileUp}
                accept={ACCEPTED}
                onPick={pick}
              />
              <ExportButton
                label="Template"
                request={(api) => api.GET('/v1/members/import/template', { parseAs: 'blob' })}
              />
            </div>
          </DropArea>
          {isBusy && (
            <div className="row" role="status">
              <Progress label="Upload" tone="brand" done={progress} total={1} />
              <span className="muted small">{progress < 1 ? 'Sending…' : 'Reading the rows…'}</span>
            </div>
          )}
          {problem && <Notice tone="danger">{problem}</Notice>}
          {answer && <Preview answer={answer} />}
        </>
      )}
    </Drawer>
  );
}
