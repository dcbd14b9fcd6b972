/** Pages hide a gallery's list and a slider's slides. Without their widget, both become a plain column of pictures. */
export const showAsList = (widget: string) =>
  `:not(#_#_)[data-porchlight-failed~=${widget}] :is(ul,li,img,.slide-inner){display:block!important;` +
  'float:none!important;height:auto!important;max-width:100%;visibility:visible;opacity:1}' +
  '[data-porchlight-failed] .flexslider{overflow:auto}';
