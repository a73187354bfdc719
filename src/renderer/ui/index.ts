export { Badge, Notice, type Tone } from './badge.tsx';
export { Button, ButtonLink, IconButton, type ButtonProps } from './button.tsx';
export { Checkbox, Radio, RadioCard, RadioCards, Switch } from './choice.tsx';
export { askToConfirm, ConfirmHost } from './confirm.tsx';
export { DateField } from './date-field.tsx';
export { Dialog, DialogActions } from './dialog.tsx';
export {
  FieldError,
  FieldRow,
  NamesMissingFields,
  RupeesField,
  Select,
  TextArea,
  TextField,
  type FieldProblem,
} from './field.tsx';
export { FileButton, readPickedFile, saveFile } from './files.tsx';
export { isFocusFree, keepFocus } from './focus-keeper.ts';
export { Card, Facts, Muted, Panel, Row, Stack } from './layout.tsx';
export { Menu, MenuItem, MenuLabel, MenuSeparator, Popover, PopoverClose } from './menu.tsx';
export { Page, type Crumb } from './page.tsx';
export { Pagination } from './pagination.tsx';
export { discountLabel, Price, RatingBadge, UnitPrice } from './price.tsx';
export { ProductImage } from './product-image.tsx';
export { QuantityStepper } from './quantity-stepper.tsx';
export { quantitiesAreRead, waitForQuantities } from './quantity-guard.ts';
export { EmptyState, ErrorState, Loading, ProgressBar, Skeleton } from './states.tsx';
export { svgUrl } from './svg-url.ts';
export { Headings, Table } from './table.tsx';
export { Tabs } from './tabs.tsx';
export { toast, ToastHost, withdrawToast } from './toast.tsx';
