import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { personOptions } from '@/features/members/person-options';
import type { Person } from '@/lib/api/types';
import type { Control } from '@/lib/forms/use-form';
import { PersonName } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { FieldError } from '@/ui/fields/Field';
import { NumberInput, TextInput } from '@/ui/fields/TextField';
import { Picker } from '@/ui/Picker';
import { type Participant, personOf, problemWithHours } from './process-values';

interface ParticipantsFieldProps extends Control<Participant[]> {
  /** Those who can be added. Undefined until a project is chosen. */
  contributors?: Person[];
  isReadOnly: boolean;
}

const participantOf = ({ id, name, avatar }: Person): Participant => ({
  member_id: id,
  member_name: name,
  member_avatar: avatar,
  working_hours: null,
  deliver_label: null,
  is_active: true,
});

export function ParticipantsField({
  value,
  onChange,
  error,
  contributors,
  isReadOnly,
}: ParticipantsFieldProps): ReactNode {
  const ids = value.map(({ member_id }) => member_id);
  const edit = (id: string, edits: Partial<Participant>): void =>
    onChange(value.map((each) => (each.member_id === id ? { ...each, ...edits } : each)));
  const toggle = (id: string): void =>
    onChange(
      ids.includes(id)
        ? value.filter(({ member_id }) => member_id !== id)
        : [
            ...value,
            ...(contributors ?? [])
              .filter((contributor) => contributor.id === id)
              .map(participantOf),
          ],
    );

  return (
    <fieldset className="participants">
      <legend className="muted small">
        {t('Each run gives each participant a task, due that day.')}
      </legend>
      <ul>
        {value.map((participant) => {
          const { member_id: id, member_name: name, working_hours } = participant;
          return (
            <li key={id}>
              <div className="row">
                <PersonName person={personOf(participant)} />
                {!participant.is_active && (
                  <Chip tone="warning" title={t('Deactivated, or no longer in the project')}>
                    {t('Gets no task')}
                  </Chip>
                )}
              </div>
              <NumberInput
                aria-label={t('Working hours of {name}', { name })}
                aria-invalid={(!!error && !!problemWithHours(participant)) || undefined}
                placeholder={t('Hours')}
                unit="h"
                disabled={isReadOnly}
                value={working_hours}
                onChange={(hours) => edit(id, { working_hours: hours })}
              />
              <TextInput
                aria-label={t('Deliverable of {name}', { name })}
                placeholder={isReadOnly ? t('No deliverable') : t('Deliverable, if any')}
                maxLength={LIMITS.name}
                disabled={isReadOnly}
                value={participant.deliver_label ?? null}
                onChange={(label) => edit(id, { deliver_label: label || null })}
              />
              {!isReadOnly && (
                <IconButton
                  icon={X}
                  label={t('Remove {name}', { name })}
                  onClick={() => toggle(id)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {error && <FieldError>{error}</FieldError>}
      {!isReadOnly && !contributors && (
        <p className="muted">{t('Choose a project, and then its people.')}</p>
      )}
      {!isReadOnly && contributors && (
        <Picker
          label={t('Participants')}
          options={personOptions(contributors)}
          chosen={ids}
          staysOpen
          onPick={toggle}
        >
          <Button icon={Plus}>{t('Add participants')}</Button>
        </Picker>
      )}
    </fieldset>
  );
}
