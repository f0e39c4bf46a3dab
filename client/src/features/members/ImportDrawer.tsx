import { CircleCheck, Download, FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { csvOf } from '@contract/csv';
import { quantityOf } from '@contract/numbers';
import { INVITATION_DAYS } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { saveBlob } from '@/lib/files/download';
import { useImport } from '@/lib/files/use-import';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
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
      {answer.ignored_sheets.length > 0 && (
        <Notice tone="warning">
          Only one sheet is read. These are not: {answer.ignored_sheets.join(', ')}.
        </Notice>
      )}
      <ImportRows rows={answer.rows} />
    </>
  );
}

function saveLinks({ invitations }: Answer): void {
  const rows = invitations.map(({ name, email, invitation_url }) => [name, email, invitation_url]);
  saveBlob(new Blob([csvOf([['Name', 'Email', 'Link'], ...rows])]), 'invitations.csv');
}

function Result({ answer, onSave }: { answer: Answer; onSave: () => void }): ReactNode {
  const { mail_enabled } = useStudio().settings;
  const title = `${answer.created} invited, ${answer.updated} updated`;
  if (answer.created === 0) return <EmptyState icon={CircleCheck} title={title} />;

  const wordsOnMail = mail_enabled
    ? 'Their invitations are being mailed. You can also pass on the links.'
    : 'Mail is off, so pass on the links yourself.';
  return (
    <EmptyState
      icon={CircleCheck}
      title={title}
      hint={`${wordsOnMail} Each works once, for ${INVITATION_DAYS} days, and is not shown again.`}
    >
      <Button variant={mail_enabled ? undefined : 'primary'} icon={Download} onClick={onSave}>
        Download the invitation links
      </Button>
    </EmptyState>
  );
}

const LOSE_LINKS = {
  title: 'Close without the invitation links?',
  message: 'Mail is off, so you would have to make a new link for each person.',
  yes: 'Close anyway',
  no: 'Go back',
  isDanger: true,
};

export function ImportDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { state, preview, confirm: runImport } = useImport<Answer>('/v1/members/import');
  const { file, answer, progress, problem, isDone } = state;
  const isBusy = progress !== undefined;
  const canImport = !!answer && answer.errors.length === 0 && answer.created + answer.updated > 0;
  const pick = ([picked]: File[]): void => picked && preview(picked);

  const { mail_enabled } = useStudio().settings;
  const [hasLinks, setHasLinks] = useState(false);
  const isImporting = isBusy && !!answer;
  const close = async (): Promise<void> => {
    const losesLinks = (isDone || isImporting) && !!answer?.created && !mail_enabled && !hasLinks;
    if (!losesLinks || (await confirm(LOSE_LINKS))) onClose();
  };

  const footer = (
    <>
      <Button className="push-right" disabled={isImporting} onClick={() => void close()}>
        {isDone ? 'Done' : 'Cancel'}
      </Button>
      {!isDone && (
        <Button variant="primary" disabled={!canImport || isBusy} onClick={runImport}>
          Import
        </Button>
      )}
    </>
  );

  return (
    <Drawer label="Import members" footer={footer} onClose={() => void close()}>
      {isDone && answer ? (
        <Result
          answer={answer}
          onSave={() => {
            saveLinks(answer);
            setHasLinks(true);
          }}
        />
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
