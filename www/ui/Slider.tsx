import { IconButton } from './Button.tsx';
import { t } from './i18n/language.ts';

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** The most that can be had for now, if that is less than `max`. */
  reach?: number;
  class?: string | undefined;
  onChange(value: number): void;
}

/** A small whole number: slid to, or stepped one at a time. */
export function Slider({ label, value, min, max, reach = max, class: name = '', onChange }: SliderProps) {
  const most = Math.min(max, reach);
  const slide = ({ currentTarget: slider }: { currentTarget: HTMLInputElement }) => {
    slider.valueAsNumber = Math.min(most, slider.valueAsNumber);
    onChange(slider.valueAsNumber);
  };
  return (
    <div class={`number-slider ${name}`}>
      <span aria-hidden="true">
        {label} <b>{value}</b>
      </span>
      <IconButton
        icon="minus"
        label={t('one-less', { label })}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <input type="range" aria-label={label} min={min} max={max} value={value} onInput={slide} />
      <IconButton
        icon="plus"
        label={t('one-more', { label })}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}
