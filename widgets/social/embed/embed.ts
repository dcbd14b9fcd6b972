/** What to show for one of a social network's widgets. */
export interface Embed {
  service: string;
  /** Always shown, since the services draw nothing for many visitors and do not say so. */
  link: { href: string; label: string };
  /** Contacts the service. Absent where it has closed this kind of widget. */
  draw?(): Promise<void>;
}
