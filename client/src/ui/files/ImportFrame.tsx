import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { messageOf } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import type { Import } from '@/lib/files/use-import';
import { Button } from '../Button';
import { Drawer } from '../Drawer';
import { type Draft, leaveForm } from '../form-guard';
import { Progress } from '../Progress';
import { Notice } from '../States';
import { EncodingChoices } from './EncodingChoices';
import { DropArea, FileButton } from './FileButton';
import { type ImportRow, ImportRows } from './ImportRows';
import './Import.css';

interface Answer extends Omit<Schemas['MemberImport'], 'rows' | 'invitations'> {
  rows: ImportRow[];
}

type Action = 'add' | 'invite';

interface ImportFrameProps<Result extends Answer> {
  label: string;
  importing: Import<Result>;
  /** Comma-separated file extensions. */
  accept: string;
  prompt: string;
  hint: string;
  /** Beside the button that chooses a file. */
  tools?: ReactNode;
  /** What is done with a new row. */
  action: Action;
  resultOf: (answer: Result) => ReactNode;
  /** Asks before closing a result that is shown only once. */
  resultGuard?: Draft;
  onPick: (file: File) => void;
  onClose: () => void;
  /** Between the summary and the rows. */
  children?: ReactNode;
}

function Summary({ answer, action }: { answer: Answer; action: Action }): ReactNode {
  const { created, updated, errors, rows, ignored_sheets } = answer;
  const [firstError] = errors;
  const counts = { created, updated, same: rows.length - created - updated };
  return (
    <>
      {firstError ? (
        <Notice>
          {t(
            '{count, plural, one {# row} other {# rows}} must be corrected first. Nothing is imported until then. Row {row}: {message}',
            { count: errors.length, ...firstError },
          )}
        </Notice>
      ) : (
        <Notice tone="brand">
          {action === 'add'
            ? t(
                '{created, number} to add, {updated, number} to update, {same, number} unchanged.',
                counts,
              )
            : t(
                '{created, number} to invite, {updated, number} to update, {same, number} unchanged.',
                counts,
              )}
        </Notice>
      )}
      {ignored_sheets.length > 0 && (
        <Notice tone="warning">
          {t('Only one sheet is read. These are not: {sheets}.', {
            sheets: ignored_sheets.join(', '),
          })}
        </Notice>
      )}
    </>
  );
}

function Stage({ state }: Pick<Import<Answer>, 'state'>): ReactNode {
  const { progress, isImporting, answer } = state;
  if (progress === undefined) return null;
  const isSent = progress >= 1;
  const work = isImporting
    ? t('Importing {count, plural, one {# row} other {# rows}}…', {
        count: answer?.rows.length ?? 0,
      })
    : t('Reading the rows…');
  return (
    <div className="import-stage row" role="status">
      <Progress label={t('Import')} tone="brand" done={isSent ? undefined : progress} total={1} />
      <span className="muted small">{isSent ? work : t('Sending…')}</span>
    </div>
  );
}

/** The drawer of every import: choose a file, read its preview, and confirm. */
export function ImportFrame<Result extends Answer>(props: ImportFrameProps<Result>): ReactNode {
  const { importing, action, onClose } = props;
  const { file, answer, progress, failure, isImporting, isDone } = importing.state;
  const draft = (isDone && props.resultGuard) || importing;
  const hasWork = !!answer && answer.errors.length === 0 && answer.created + answer.updated > 0;
  const pick = ([picked]: File[]): void => {
    if (picked && !isImporting) props.onPick(picked);
  };

  const footer = (
    <>
      <Stage state={importing.state} />
      <Button
        className="push-right"
        disabled={isImporting}
        onClick={() => void leaveForm(draft, onClose)}
      >
        {isDone ? t('Done') : t('Cancel')}
      </Button>
      {!isDone && (
        <Button
          variant="primary"
          disabled={!hasWork || progress !== undefined}
          onClick={importing.confirm}
        >
          {t('Import')}
        </Button>
      )}
    </>
  );

  return (
    <Drawer
      label={props.label}
      draft={draft}
      isBusy={isImporting}
      footer={footer}
      onClose={onClose}
    >
      {isDone && answer ? (
        props.resultOf(answer)
      ) : (
        <>
          <DropArea className="import-drop" onFiles={pick}>
            <h3 className="truncate">{file?.name ?? props.prompt}</h3>
            <p className="muted">{props.hint}</p>
            <div className="row">
              <FileButton
                label={file ? t('Choose another file') : t('Choose a file')}
                icon={FileUp}
                accept={props.accept}
                onPick={pick}
              />
              {props.tools}
            </div>
          </DropArea>
          {!!failure && <Notice>{messageOf(failure)}</Notice>}
          {importing.encoding && <EncodingChoices {...importing.encoding} disabled={isImporting} />}
          {answer && <Summary answer={answer} action={action} />}
          {props.children}
          {answer && (
            <ImportRows
              rows={answer.rows}
              createdLabel={action === 'add' ? t('Add') : t('Invite')}
            />
          )}
        </>
      )}
    </Drawer>
  );
}
