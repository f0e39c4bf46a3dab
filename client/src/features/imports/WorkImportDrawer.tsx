import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ImportChoices, ImportFormat } from '@contract/imports';
import { t } from '@contract/message-text';
import { ApiFailure } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { useImport } from '@/lib/files/use-import';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { ImportFrame } from '@/ui/files/ImportFrame';
import { EmptyState, Notice } from '@/ui/States';
import { useProject } from '../projects/project-context';
import { ALL_WEEKS } from '../weeks/WeekSwitcher';
import { ColumnChoices, ValueChoices } from './Mapping';
import { MatchChoices } from './MatchChoices';

type Answer = Schemas['WorkImport'];

const HINT = t(
  'A sheet needs a column Name or Title. It may have Status, Assignee, Due date, Estimate, Priority, Description and Type. A file is safe to import again: it adds what is new, and asks before it updates a record that may be other work.',
);

const FORMAT_HINTS: Record<ImportFormat, string> = {
  SHEET: t('Read as a plain sheet.'),
  JIRA: t('Read as an export from Jira.'),
  TRELLO: t('Read as an export from Trello.'),
  WEEKLINE: t('Read as an export from Weekline.'),
};

/** A file that lacks a name column is refused with the columns that it has. */
const columnsIn = (failure: unknown): Schemas['MappedColumn'][] | undefined =>
  failure instanceof ApiFailure
    ? (failure.current as Partial<Schemas['WorkMapping']> | undefined)?.columns
    : undefined;

function Result({ answer: { created, updated } }: { answer: Answer }): ReactNode {
  const url = useUrlState();
  return (
    <EmptyState
      icon={CircleCheck}
      title={t('{created, number} added, {updated, number} updated', { created, updated })}
      hint={t(
        'Unless the file names their week, open tasks are in this one, and finished tasks in the week in which they were done.',
      )}
    >
      <Button onClick={() => url.replaceAll({ week: ALL_WEEKS })}>{t('Show all tasks')}</Button>
      <Button onClick={() => url.replaceAll({ t: 'bugs' })}>{t('Show all bugs')}</Button>
    </EmptyState>
  );
}

/** Opens with `?import=tasks`. With `?import=bugs`, rows that name no type are bugs. */
export default function WorkImportDrawer(): ReactNode {
  const { project } = useProject();
  const url = useUrlState();
  const importing = useImport<Answer>(`/v1/projects/${project.id}/import`);
  const { file, answer, failure, isImporting } = importing.state;
  const [choices, setChoices] = useState<ImportChoices>(
    url.text('import') === 'bugs' ? { default_type: 'BUG' } : {},
  );

  const preview = (picked: File, next: ImportChoices): void => {
    setChoices(next);
    importing.preview(picked, next);
  };
  // Keeps the mapping for a corrected file, but drops the choices for single rows.
  const previewAnother = (picked: File): void =>
    preview(picked, { ...choices, matches: undefined, default_match: undefined });
  const choosing = {
    choices,
    onChoose: (more: ImportChoices) => file && preview(file, { ...choices, ...more }),
  };
  const columns = answer?.mapping.columns ?? columnsIn(failure);

  return (
    <ImportFrame
      label={t('Import tasks and bugs')}
      importing={importing}
      accept=".csv,.tsv,.txt,.xlsx,.json"
      prompt={t('Drop a sheet, Jira’s CSV or Trello’s JSON here')}
      hint={answer ? FORMAT_HINTS[answer.format] : HINT}
      action="add"
      resultOf={(result) => <Result answer={result} />}
      onPick={previewAnother}
      onClose={() => url.set({ import: null }, { replace: true })}
    >
      {!!answer?.warnings.length && <Notice tone="warning">{answer.warnings.join(' ')}</Notice>}
      {columns && (
        <fieldset className="import-mapping one-column" disabled={isImporting}>
          {answer && <MatchChoices rows={answer.doubtful_rows} {...choosing} />}
          <ColumnChoices columns={columns} isFixed={answer?.format === 'TRELLO'} {...choosing} />
          {answer && <ValueChoices mapping={answer.mapping} {...choosing} />}
        </fieldset>
      )}
    </ImportFrame>
  );
}
