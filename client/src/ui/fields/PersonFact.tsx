import type { ComponentProps, ReactNode } from 'react';
import { t } from '@contract/message-text';
import { PersonName } from '../Avatar';
import { Instant } from '../Time';
import { Fact } from './Field';

type Person = ComponentProps<typeof PersonName>['person'];

export function PersonFact({ label, of }: { label: string; of: Person }): ReactNode {
  return (
    <Fact label={label}>
      <PersonName person={of} />
    </Fact>
  );
}

const AUTHOR_LABELS = {
  created: { by: t('Created by'), at: t({ context: 'when', template: 'Created' }) },
  added: { by: t('Added by'), at: t({ context: 'when', template: 'Added' }) },
  edited: { by: t('Edited by'), at: t({ context: 'when', template: 'Edited' }) },
  raised: { by: t('Raised by'), at: t({ context: 'when', template: 'Raised' }) },
};

interface AuthorFactsProps {
  verb: keyof typeof AUTHOR_LABELS;
  by: Person;
  at: string;
}

export function AuthorFacts({ verb, by, at }: AuthorFactsProps): ReactNode {
  return (
    <>
      <PersonFact label={AUTHOR_LABELS[verb].by} of={by} />
      <Fact label={AUTHOR_LABELS[verb].at}>
        <Instant of={at} />
      </Fact>
    </>
  );
}
