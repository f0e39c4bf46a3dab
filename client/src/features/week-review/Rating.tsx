import { Star, StarHalf } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { HIGHEST_RATING } from '@contract/week-reviews';
import type { Control } from '@/lib/forms/use-form';
import { Button } from '@/ui/Button';
import './Rating.css';

const WORDS = [t('Bad'), t('Poor'), t('Fair'), t('Good'), t('Great')];

export function Stars({ rating }: { rating: number }): ReactNode {
  const whole = Math.floor(rating + 0.25);
  return (
    <span
      className="stars"
      role="img"
      aria-label={t('{rating} of {max} stars', { rating, max: HIGHEST_RATING })}
    >
      {WORDS.map((word, index) => (
        <span key={word} className="star">
          <Star data-lit={index < whole} />
          {index === whole && rating - whole >= 0.25 && <StarHalf data-lit />}
        </span>
      ))}
    </span>
  );
}

export function RatingField({ value, onChange }: Control<number | null>): ReactNode {
  return (
    <fieldset className="rating-field">
      <legend className="muted small">{t('Rating, if you like')}</legend>
      <div className="row">
        <span className="stars">
          {WORDS.map((word, index) => (
            <label key={word} className="hoverable" title={word}>
              <input
                type="radio"
                name="stars"
                aria-label={`${index + 1}: ${word}`}
                checked={value === index + 1}
                onChange={() => onChange(index + 1)}
              />
              <Star data-lit={index < (value ?? 0)} aria-hidden />
            </label>
          ))}
        </span>
        {value !== null && (
          <>
            {WORDS[value - 1]}
            <Button variant="ghost" className="push-right" onClick={() => onChange(null)}>
              {t('Clear')}
            </Button>
          </>
        )}
      </div>
    </fieldset>
  );
}
