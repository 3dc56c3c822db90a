- {term: knock, text: 敲門}
- {id: hall-knock, box: hall-item, text: 敲門}
- {id: hall-knock-about, box: hall-description, text: 來敲門吧！}
- {id: knock-title, box: setup-title, text: 敲門}
- {id: knock-won, box: banner, text: 門開了！}
- deck: rules-knock
  cards: [{title: 敲門, text: 敲三下，門就開了。}]
