import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Day, FIRST_DAY, shiftDay } from '@contract/dates';
import type { ParkingEnrolment } from '@contract/employment';
import { t } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import type { Control } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { Button, IconButton } from '@/ui/Button';
import { DateField } from '@/ui/fields/DateField';
import { FieldError } from '@/ui/fields/Field';
import { useOpenDates } from '../members/use-open-dates';

type Enrolments = ParkingEnrolment[];

export const problemOfParking = (parking: Enrolments): string | false =>
  parking.some(
    (each, index) => each.effective_from <= (parking[index - 1]?.effective_from ?? ''),
  ) && t('Each date must be after the one above it');

/** Enrolling and leaving alternate, so only the last entry can be removed. */
export function ParkingField({ value: parking, onChange, error }: Control<Enrolments>): ReactNode {
  const { settings, today } = useStudio();
  const { defaultFrom, isLocked } = useOpenDates();
  const last = parking.at(-1);

  const nextDate = (): Day => {
    if (!last || last.effective_from < defaultFrom) return defaultFrom;
    return last.effective_from < today ? today : shiftDay(last.effective_from, 1);
  };

  const fieldOf = (entry: ParkingEnrolment, index: number): ReactNode => (
    <div key={index} className="enrolment">
      <DateField
        label={entry.has_parking ? t('Enrolled from') : t('Not enrolled from')}
        isFarReaching
        disabled={isLocked(entry.effective_from)}
        isDayDisabled={isLocked}
        value={entry.effective_from === FIRST_DAY ? null : entry.effective_from}
        display={entry.effective_from === FIRST_DAY && t('The start')}
        onChange={(effective_from) =>
          onChange(parking.map((each) => (each === entry ? { ...entry, effective_from } : each)))
        }
      />
      {entry === last && !isLocked(entry.effective_from) && (
        <IconButton
          icon={Trash2}
          label={t('Remove this change')}
          onClick={() => onChange(parking.slice(0, -1))}
        />
      )}
    </div>
  );

  return (
    <section className="hr-section" aria-label={t('Parking')}>
      <div className="row">
        <h3>{t('Parking')}</h3>
        <Button
          className="push-right"
          onClick={() =>
            onChange([...parking, { effective_from: nextDate(), has_parking: !last?.has_parking }])
          }
        >
          {last?.has_parking ? t('End enrolment') : t('Enrol')}
        </Button>
      </div>
      {parking.length > 0 && <div className="field-pair">{parking.map(fieldOf)}</div>}
      {error && <FieldError>{error}</FieldError>}
      <p className="muted small">
        {parking.length === 0 && `${t('Not enrolled')}. `}
        {t('{fee} is paid for each day in the office, while enrolled.', {
          fee: formatMoney(settings.parking_fee),
        })}
      </p>
    </section>
  );
}
