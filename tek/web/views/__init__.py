"""What a page shows, as JSON. `static/view.d.ts` gives the shape of each part."""
