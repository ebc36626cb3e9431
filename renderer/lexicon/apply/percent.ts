const percents = new Intl.NumberFormat('en', {
  style: 'percent',
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: 'lessPrecision',
});

export const formatPercent = (share: number): string => percents.format(share);
